"""From the devices' events to the few inputs that scenes understand."""
