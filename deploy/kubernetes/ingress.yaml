apiVersion: v1
kind: Service
metadata:
  name: digame
spec:
  selector:
    app: digame
  ports:
    - name: http
      port: 80
      targetPort: http
---
# The controller must pass WebSockets, and keep those to a terminating pod open for a whole call.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: digame
spec:
  tls:
    - hosts: [tutor.example]
      secretName: digame-tls
  rules:
    - host: tutor.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: digame
                port:
                  name: http
