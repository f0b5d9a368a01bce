animc_add_test(allocation)
