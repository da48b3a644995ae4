import signal

# A signal that nohup or a shell's "&" ignores stays ignored in every program that a test starts.
# One with a handler goes back to its default there.
if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)
