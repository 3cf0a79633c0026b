name: EARS review
description: Finds EARS requirements that contradict each other, comments on the clashing lines and fails the check.
branding:
  icon: git-pull-request
  color: purple

# An input that is also a setting has no `default:`, since the runner would pass it and it would win over the file.
inputs:
  github-token:
    description: The token that reads the repository and writes the comments and the check.
    default: ${{ github.token }}
  paths:
    description: Globs for the spec files, one a line or split by commas. A leading "!" excludes. Unless .github/ears-review.yml sets it, "**/*.ears.md".
  fail-on:
    description: The findings that fail the job. "all", "none", or kinds such as "conflicts, gaps". "all" leaves out "questions" and "opinions". Unless .github/ears-review.yml sets it, "all".
  only-new:
    description: If true, findings that the base branch already has do not fail the job. Unless .github/ears-review.yml sets it, false.
  comment:
    description: If false, there are no comments, only the check, the annotations and the job summary.
    default: 'true'
  max-comments:
    description: The most threads open at once. Conflicts go first, and the summary has the rest. Unless .github/ears-review.yml sets it, 20.
  check-name:
    description: The name of the check run, or empty for none. Workflows with different names keep separate comments.
    default: EARS review
  time-limit:
    description: The seconds that one file may take. A file that takes longer counts as not checked. Unless .github/ears-review.yml sets it, 60.
  sarif-file:
    description: A path at which to also write the findings as SARIF 2.1.0.
  ask-model:
    description: If true, a language model reads the changed plain text against the rest of its project. Its opinions fail the job only under "fail-on opinions".
    default: 'false'
  anthropic-api-key:
    description: The key for Anthropic's API. With any model set up, changed requirements that state their intent also get advisory comments.
  model-url:
    description: The base URL of a chat-completions endpoint to ask in place of Anthropic, such as OpenAI's or a local Ollama's.
  model-api-key:
    description: The key for model-url, if it wants one.
  model:
    description: The model to ask. It is required with model-url, and otherwise claude-sonnet-5-6.
  model-budget:
    description: The most input tokens that ask-model sends in one run.
    default: '200000'
  model-timeout:
    description: The seconds to wait for each answer of a model.
    default: '120'
  informalize-model:
    description: The model that reads a requirement's logic without its intent. Unless set, claude-haiku-5-5, or with model-url the same as model.
  compare-model:
    description: The model that holds that reading against the intent. It and model each stand in for the other.

outputs:
  exit-code:
    description: The worst exit code of "lint" over the files, whatever fail-on says. 0 clean, 1 findings, 2 not checked.
  conflicts:
    description: The number of conflicts.
  findings:
    description: The number of findings, conflicts included and warnings not.
  files:
    description: The number of specs that the change affects.
  report:
    description: The path of a JSON file with the verdict and every finding.

runs:
  using: node24
  main: dist/action/index.js
