// validatorUrl would otherwise send this server's address to another site.
SwaggerUIBundle({ url: "/openapi.yaml", dom_id: "#docs", validatorUrl: null, deepLinking: true, defaultModelsExpandDepth: 0 });
