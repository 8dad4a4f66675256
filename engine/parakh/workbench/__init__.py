"""What `parakh lang` does: making, building, checking and comparing language packs."""
