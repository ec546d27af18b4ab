# Added by `npm start`, which listens on loopback only: whoever opens the page is the guest.
auth:
  environment: development
  providers:
    guest: {}
