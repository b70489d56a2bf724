# Example Prometheus alerts for a fleet. Cars sleep and enter tunnels, so most ask about a share of those that report.
groups:
  - name: cockpit
    rules:
      - alert: PartDownInOneCar
        expr: cockpit_part_up{part!="cloud"} == 0
        for: 5m
        annotations: {summary: "The {{ $labels.part }} of {{ $labels.instance }} is not working."}
      - alert: CloudDownAcrossTheFleet
        expr: avg(cockpit_part_up{part="cloud"}) < 0.7
        for: 10m
        annotations: {summary: "Check the key, the quota and the service."}
      - alert: ActionsFailing
        expr: >
          sum by (tool) (rate(cockpit_calls_total{verdict="allow", status=~"failed|unknown"}[1h]))
          / sum by (tool) (rate(cockpit_calls_total{verdict="allow"}[1h])) > 0.05
        for: 30m
        annotations: {summary: "Over 5% of the allowed calls of {{ $labels.tool }} are not read back."}
      - alert: SlowReplies
        expr: histogram_quantile(0.95, sum by (le) (rate(cockpit_reply_seconds_bucket[1h]))) > 2
        for: 30m
        annotations: {summary: "One reply in twenty starts over 2 s after the words."}
      - alert: Restarting
        expr: changes(process_start_time_seconds[15m]) > 3
        annotations: {summary: "{{ $labels.instance }} keeps restarting."}
