find_package(benchmark REQUIRED)

add_executable(stopwatch stopwatch.cpp)
target_link_options(stopwatch PRIVATE -static)

# The baseline starts up as cheaply as the program that it is compared with.
add_executable(textbook textbook.cpp)
target_link_options(textbook PRIVATE -static-libstdc++ -static-libgcc)

add_executable(warm_queries warm_queries.cpp)
target_link_libraries(warm_queries PRIVATE wordladder benchmark::benchmark_main)

add_executable(in_memory in_memory.cpp)
target_link_libraries(in_memory PRIVATE wordladder)

add_executable(kept_solver kept_solver.cpp)
target_link_libraries(kept_solver PRIVATE wordladder)
