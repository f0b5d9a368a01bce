animc_add_test(bake)
