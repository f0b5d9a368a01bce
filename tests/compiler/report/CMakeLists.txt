animc_add_test(report)
