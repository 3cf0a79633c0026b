name: Requirements

# No `paths:` filter: a required check whose workflow does not run stays pending for ever.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # A change of base is an edit.
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  checks: write

# Runs take turns: two at once could each post the same comment, and a cancelled one can block the merge.
concurrency:
  group: requirements-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: false

jobs:
  requirements:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/ears-review@main
        # To have a language model read plain English, add its key as a secret, and uncomment these lines.
        # with:
        #   ask-model: true
        #   anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
