animc_add_test(clip)
