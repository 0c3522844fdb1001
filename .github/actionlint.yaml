# A hosted runner, but newer than the list in actionlint 1.7.12.
self-hosted-runner:
  labels: [ubuntu-26.04]

paths:
  examples/*.yml:
    ignore:
      # GitHub has `queue: max`, without which a group keeps only one waiting job. actionlint 1.7.12 does not know it yet.
      - ^unexpected key "queue" for "concurrency" section\.
