# Git LFS, the tools that lint and run workflows, and GitHub's descriptions of its API and payloads (too large for `npm ci`).
conda_install act
conda_install actionlint
conda_install git-lfs
conda_install shellcheck
npm install --prefix "$GEMPILOT_TOOLS/github" --silent --save-exact --prefer-offline --no-audit --no-fund --ignore-scripts \
  @octokit/openapi@24.0.0 @octokit/openapi-webhooks@12.1.0 ajv@8.21.0 ajv-formats@3.0.1
