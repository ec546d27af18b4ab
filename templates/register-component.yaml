apiVersion: scaffolder.backstage.io/v1beta3
kind: Template
metadata:
  name: cluster-migration-register
  title: Register a component for the move
  description: Opens a pull request that adds your app to the migration at weight 0. No traffic moves.
  tags: [cluster-migration]
spec:
  type: service
  parameters:
    - title: Component
      required: [entityRef]
      properties:
        entityRef:
          title: Component
          description: Its name, or its cluster-migration/app annotation, must be that of its Service in the old cluster.
          type: string
          ui:field: EntityPicker
          ui:options:
            allowArbitraryValues: false
            catalogFilter: { kind: Component }
        team:
          title: Team
          description: A team of migration.yaml. Default is the one whose group owns the component.
          type: string

    - title: Old cluster
      description: Copy these from `kubectl -n default get service NAME -o yaml`.
      required: [ports]
      properties:
        selector:
          title: Selector
          description: Default is app=NAME.
          type: string
          ui:placeholder: app=orders,tier=web
        ports:
          title: Ports
          description: Every port of the Service. Each must speak HTTP.
          type: array
          minItems: 1
          maxItems: 16
          ui:options: { orderable: false }
          items:
            type: object
            title: Service port
            required: [port]
            properties:
              port:
                title: Port
                type: integer
                minimum: 1
                maximum: 65535
              targetPort:
                title: Target port
                description: The pods' port, by number or name. Default is the same port.
                type: string
              newPort:
                title: Port in the new cluster
                description: Default is the same port.
                type: integer
                minimum: 1
                maximum: 65535

    - title: Options
      properties:
        namespace:
          title: Namespace in the new cluster
          description: Default is the team's.
          type: string
        service:
          title: Service in the new cluster
          description: Default is the same name.
          type: string
        timeout:
          title: Timeout
          description: For a whole request, such as 30s, or 0s for none. Default is the one in migration.yaml.
          type: string
          pattern: '^([0-9]{1,5}(h|m|s|ms)){1,4}$'
        environments:
          title: Environments
          description: Only if the app does not exist in all of them.
          type: array
          ui:options: { orderable: false }
          items:
            title: Environment
            type: string

  steps:
    - id: register
      name: Open the pull request
      action: cluster-migration:register
      input:
        entityRef: ${{ parameters.entityRef }}
        team: ${{ parameters.team }}
        selector: ${{ parameters.selector }}
        ports: ${{ parameters.ports }}
        namespace: ${{ parameters.namespace }}
        service: ${{ parameters.service }}
        timeout: ${{ parameters.timeout }}
        environments: ${{ parameters.environments }}

  output:
    links:
      - title: Review the pull request
        url: ${{ steps.register.output.pullRequestUrl }}
    text:
      - title: What happens next
        content: Once the pull request is merged, **${{ steps.register.output.app }}** appears on the dashboard at 0%.
