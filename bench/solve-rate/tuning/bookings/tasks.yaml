framework: pytest
tasks:
  nested:
    request: fix the room showing as free in the middle of a long booking when a short one lies inside it
    file: bookings.py
    right: max(last_end, end)
    wrong: end
  exact-fit:
    request: fix free_slots, it doesn't offer the half hour between two meetings when I ask for 30 minutes
    file: bookings.py
    right: ">= length"
    wrong: "> length"
