"""What the table works out for the player. Nothing here is a rule: it asks the rules, and puts their answers well."""
