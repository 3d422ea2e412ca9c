### Five Tribes, in Persian: why a position cannot be. Model-translated.

impossible =
    .meeples = در جعبه فقط { $most } مهرهٔ { NAME($item) } هست، ولی این وضعیت { $count } مهره لازم دارد.
    .cards = کارت‌های { NAME($item) } بیش از حد است: در جعبه { $most } کارت هست، ولی این وضعیت { $count } کارت لازم دارد.
    .djinns = از { NAME($item) } فقط یک کارت وجود دارد.
    .tiles = در جعبه این‌همه کاشی { NAME($kind) } با ارزش { $value } نیست.
    .palms = در جعبه فقط { $most } نخل هست.
    .palaces = در جعبه فقط { $most } قصر هست.
    .camels = { SEAT($seat) } فقط { $most } شتر دارد.
    .markers = هر نشانگر باید یا روی مسیر باشد یا در صف.
    .bids = دو نشانگر نمی‌توانند در یک جایگاه مسیر باشند، و گران‌ترین جایگاه اول بازی می‌کند.
    .no-new-round = پس از دور آخر، دور تازه‌ای شروع نمی‌شود.
