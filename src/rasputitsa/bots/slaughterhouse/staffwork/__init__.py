"""How `staff` and `general` play Slaughterhouse: they sketch whole impulses and compare them by a fitted appraisal."""
