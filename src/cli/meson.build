cli_sources = []
