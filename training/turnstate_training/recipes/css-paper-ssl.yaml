# BASE with the dropout contrastive term.
extends: css-paper-base
name: css-paper-ssl
matcher: {contrastive: 1, temperature: 0.1}
