# The tests share this library, and tracing every comparison would nearly double their time.
# The search parses nothing, so it does not guide the fuzzers.
foreach(part hot reading cold)
  target_compile_options(wordladder_${part} PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wordladder_fuzz ${sources})
set_target_properties(wordladder_fuzz PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(wordladder_fuzz PRIVATE ${WORDLADDER_COLD_FLAGS})
target_include_directories(wordladder_fuzz PRIVATE ../src)
target_link_libraries(wordladder_fuzz PRIVATE wordladder wordladder_ahead)
target_link_options(wordladder_fuzz PRIVATE -fsanitize=fuzzer)
