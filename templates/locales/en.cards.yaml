# The cards.
cards:
  label:
    cost: Cost
    needs: Needs
    free: No cost
    trade_in_only: Trade-in only
    illustrator: "Art: {name}"
    version: v{version}
    resource_slots: {one: Resource, other: Resources}
    catch_slots: {one: Catch, other: Catches}
    hold: Hold
  # A conjunction takes its `changed` form before a word with one of the listed beginnings.
  list:
    comma: "{first}, {second}"
    and:
      usual: "{first} and {second}"
      changed: "{first} and {second}"
      changes_before: ""
      but_not_before: ""
    or:
      usual: "{first} or {second}"
      changed: "{first} or {second}"
      changes_before: ""
      but_not_before: ""
