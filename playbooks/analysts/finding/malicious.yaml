# The malicious analyst on a finding. Each weight closes its share of the doubt that is left.

severity: { informational: 0.05, low: 0.1, medium: 0.4, high: 0.75, critical: 0.9 }
weights: { rarity: 0.1, second_rule: 0.15, corroboration: 0.1, chain_stage: 0.25 }
# Rare is on no more than this share of the days that the host's logs span.
rare_share_of_days: 0.2
charge_at: 0.6
