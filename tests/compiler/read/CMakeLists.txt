animc_add_test(read)
