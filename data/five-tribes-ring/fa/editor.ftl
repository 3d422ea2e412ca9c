### The ring game's editor, in Persian. Model-translated.

editor_card = { $pile ->
        [goods] یک کارت کالای «{ NAME($card) }»
        [cards] یک کارت امتیاز به ارزش { $card }
        [djinns] یک کارت جن «{ NAME($card) }»
       *[proviso] کارت تبصره را
    }

editor =
    .prompt-table = از وسط حلقه مهره‌ای انتخاب کنید و بعد روی یک منطقه کلیک کنید. دارایی هر بازیکن در زبانه‌های بالاست.
    .prompt-player = دارایی { SEAT($seat) } را با + و − تنظیم کنید.
    .page-table = نمایش نوبت و جن‌های فروشی.
    .tool = روی یک منطقه کلیک کنید تا یک مهرهٔ { NAME($colour) } به آن اضافه شود.
    .tool-remove = روی یک مهره کلیک کنید تا برداشته شود.
    .put = یک مهرهٔ { NAME($colour) } در { $region } قرار می‌گیرد.
    .remove = یک مهرهٔ { NAME($colour) } از { $region } برداشته می‌شود.
    .cleared = همهٔ مهره‌ها از صفحه برداشته می‌شوند.
    .turn = دور { $round }، نوبت { $turn } است و { SEAT($seat) } بازی می‌کند.
    .extra = این نوبت، نوبت اضافهٔ کارت تبصره است.
    .ordinary = این یک نوبت عادی است.
    .offered = کارت جن «{ NAME($djinn) }» برای فروش گذاشته می‌شود.
    .withdrawn = کارت جن «{ NAME($djinn) }» به دسته برمی‌گردد.
    .count = { $pile ->
            [coins] تعداد سکه‌های
            [points] امتیاز آبی
            [killed] تعداد سفیدهای کشته‌شدهٔ
           *[loot] غنیمت
        } { SEAT($seat) } از { $before } به { $after } می‌رسد.
    .gets = { SEAT($seat) } { editor_card } می‌گیرد.
    .returns = { SEAT($seat) } { editor_card } پس می‌دهد.
    .reset = { SEAT($seat) } فقط دارایی آغازینش را دارد.

palette =
    .tab-table = میز
    .clear-board = خالی کردن صفحه
    .add = گذاشتن
    .remove = برداشتن
    .round = دور
    .turn = نوبت
    .last-round = دور آخر
    .last-turn = نوبت آخر
    .extra = نوبت اضافه
    .free-slot = از راست یک جن انتخاب کنید
    .coins = سکه
    .points = امتیاز آبی
    .killed = سفیدهای کشته
    .loot = غنیمت
    .reset = بازنشانی

impossible =
    .meeples = جعبه فقط { $most } مهرهٔ { NAME($colour) } دارد، اما این وضعیت { $count } مهره لازم دارد.
    .killed = جعبه فقط { $most } مهرهٔ سفید دارد، اما این وضعیت با احتساب کشته‌ها { $count } مهره لازم دارد.
    .loot = جعبه فقط { $most } مهره دارد، اما این وضعیت با احتساب غنیمت و سفیدهای کشته‌شده { $count } مهره لازم دارد.
    .goods = کارت کالای «{ NAME($item) }» بیش از حد است: جعبه { $most } تا دارد و این وضعیت { $count } تا لازم دارد.
    .cards = کارت امتیاز به ارزش { $item } بیش از حد است: جعبه { $most } تا دارد و این وضعیت { $count } تا لازم دارد.
    .djinns = کارت جن «{ NAME($item) }» بیش از حد است: جعبه { $most } تا دارد و بازار و بازیکنان { $count } تا لازم دارند.
    .proviso = فقط P2 می‌تواند کارت تبصره را داشته باشد.
    .turn = این نوبت بعد از دور { $rounds } است، که دور آخر بازی است.
    .extra = برای نوبت اضافه، باید نوبت P2 باشد و او کارت تبصره را پس داده باشد.
