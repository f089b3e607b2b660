# Needs the Prometheus operator, and prometheus-adapter with this rule:
#
#   - seriesQuery: 'digame_calls_active{namespace!="",pod!=""}'
#     resources: {overrides: {namespace: {resource: namespace}, pod: {resource: pod}}}
#     metricsQuery: 'sum(<<.Series>>{<<.LabelMatchers>>}) by (<<.GroupBy>>)'
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: digame
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: digame
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Pods
      pods:
        metric:
          name: digame_calls_active
        target:
          type: AverageValue
          averageValue: "4" # half of DIGAME_MAX_CALLS, since a new pod takes minutes to be ready
  behavior:
    scaleDown:
      stabilizationWindowSeconds: 900
      policies:
        - type: Pods
          value: 1
          periodSeconds: 300
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: digame
spec:
  selector:
    matchLabels:
      app: digame
  podMetricsEndpoints:
    - port: http
      path: /metrics
      interval: 15s
      authorization:
        credentials:
          name: digame
          key: DIGAME_API_TOKEN
