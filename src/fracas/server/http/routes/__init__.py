"""The routes, a module for each kind of caller or task. `app.ROUTERS` names those in use."""
