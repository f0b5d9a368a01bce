# libwebp's decoder, from its sources in `webp_source_dir`. It is a folder of its own, so that only it needs a C compiler.
enable_language(C)
file(GLOB sources ${webp_source_dir}/src/dec/*.c ${webp_source_dir}/src/dsp/*.c ${webp_source_dir}/src/utils/*.c)
list(FILTER sources EXCLUDE REGEX "(/|_)(enc|cost|ssim|bit_writer|huffman_encode|quant_levels_utils)([_.][^/]*)?c$")
add_library(animc_webp STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(animc_webp SYSTEM PRIVATE ${webp_source_dir} PUBLIC ${webp_source_dir}/src)
target_compile_options(animc_webp PRIVATE -w)
