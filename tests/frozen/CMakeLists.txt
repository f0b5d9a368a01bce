animc_add_test(frozen)
