"""The verbs, on texts in memory. `parakh.jobs` puts files round them."""
