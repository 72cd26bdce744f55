// Windows has no iconv, so the build takes musl's, as the JavaScript package does.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void* iconv_t;

iconv_t iconv_open(const char* to, const char* from);
size_t iconv(iconv_t converter, char** input, size_t* input_left, char** output, size_t* room);
int iconv_close(iconv_t converter);

#ifdef __cplusplus
}
#endif
