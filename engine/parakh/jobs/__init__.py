"""The verbs, from file to file. The command line and job files both describe their work as one of these."""
