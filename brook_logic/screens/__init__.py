"""What people see and tap: state, a template and actions. A host shows them; none needs Jupyter."""
