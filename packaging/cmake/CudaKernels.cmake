# compile_kernels(VARIABLE SOURCE OLDEST): sets the variable to an object file with machine code for Hopper, and with
# PTX that the driver compiles for any other card from compute capability OLDEST on.
# CMake's own CUDA language wants a whole toolkit, where the wheels hold only the compiler.
function(compile_kernels variable source oldest)
    set(object "${CMAKE_CURRENT_BINARY_DIR}/${variable}.cu.o")
    add_custom_command(OUTPUT "${object}"
        COMMAND "${LibTorch_NVCC}" -std=c++20 -O3 -ccbin "${CMAKE_CXX_COMPILER}" -Xcompiler -fPIC
                "$<$<BOOL:${CMAKE_COMPILE_WARNING_AS_ERROR}>:--Werror=all-warnings>"
                "-gencode=arch=compute_${oldest},code=[compute_${oldest},sm_90]" -I "${PROJECT_SOURCE_DIR}"
                -MD -MF "${object}.d" -c "${CMAKE_CURRENT_SOURCE_DIR}/${source}" -o "${object}"
        DEPENDS "${source}" DEPFILE "${object}.d" COMMAND_EXPAND_LISTS VERBATIM)
    set(${variable} "${object}" PARENT_SCOPE)
endfunction()
