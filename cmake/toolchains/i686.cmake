# 32-bit x86 Linux with Clang and Debian's cross libraries. Programs run under qemu-user.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR i686)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_CXX_COMPILER_TARGET i686-linux-gnu)
set(CMAKE_CXX_FLAGS_INIT -msse2)  # For the golden playback's own arithmetic.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-i386)
