animc_add_test(import)
