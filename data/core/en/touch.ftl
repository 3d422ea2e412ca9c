### Phones and touch screens.

# Where there is no mouse, each phrase before an arrow gives way to the one after it, in this order.
# "…" stands for any words.
touch =
    .zoom = Zoom
    .below = More below
    .phrases =
        Click it, or press R, to → Tap it to;
        Click it or press R to → Tap it to;
        Click or R to → Tap to;
        Point at → Hold a finger on;
        Pointing at → Holding a finger on;
        Clicked → Tapped; clicked → tapped; Clicking → Tapping; clicking → tapping;
        Click → Tap; click → tap
