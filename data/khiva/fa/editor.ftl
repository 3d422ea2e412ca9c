### Khiva's editor, in Persian. Model-translated.

editor_token = { $pile ->
        [tea] یک سرویس چای به ارزش { $token }
        [salt] یک نمک به ارزش { $token }
        [unscored] یک قالی ثبت‌نشدهٔ { NAME($token) }
       *[carpets] یک قالی ثبت‌شدهٔ { NAME($token) }
    }

editor_pile = { $pile ->
        [tea] سرویس‌های چای
        [carpets] قالی‌های
       *[salt] نمک‌های
    }

editor =
    .prompt-camels = شتری انتخاب کنید و بعد روی یک خانه یا شهر کلیک کنید. کارت‌ها و دارایی هر بازیکن در زبانه‌های بالاست.
    .prompt-cards = یک دست یا دسته انتخاب کنید و بعد روی کارت‌هایی که به آنجا می‌روند کلیک کنید.
    .prompt-player = دارایی { SEAT($seat) } را با + و − تنظیم کنید.
    .page-camels = نمایش شترها و دسته‌ها.
    .page-cards = نمایش دست‌ها و کارت‌های بازی‌شده.
    .tool-camel = روی یک خانه یا شهر کلیک کنید تا شتر { NAME($colour) } به آنجا برود.
    .tool-hand = روی یک کارت کلیک کنید تا به دست { SEAT($seat) } برود.
    .tool-played = روی یک کارت کلیک کنید تا جزو کارت‌های بازی‌شده در این دور شود.
    .tool-unseen = روی یک کارت کلیک کنید تا جزو کارت‌هایی شود که کسی ندیده است.
    .tool-passed = روی کارتی از یک دست کلیک کنید تا آخرین کارتی باشد که به دارنده‌اش رد شده است.
    .camel = شتر { NAME($colour) } به { $space ->
            [0] شهر
           *[other] خانهٔ { $space } از جادهٔ { SEAT($road) }
        } می‌رود.
    .load = شتر { NAME($colour) } سرویس چایی به ارزش { $value } می‌برد.
    .cleared = همهٔ شترها به شهر برمی‌گردند.
    .last = بازیکنان همهٔ { editor_pile } دسته را، جز یکی، عادلانه تقسیم و ثبت می‌کنند.
    .in-hand = کارت { NAME($card) } به دست { SEAT($seat) } می‌رود.
    .played = کارت { NAME($card) } در این دور بازی شده است.
    .unseen = کارت { NAME($card) } جزو کارت‌های دیده‌نشده می‌شود.
    .passed = { SEAT($seat) } کارت { NAME($card) } را رد کرده و می‌داند که در دست { SEAT($left) } است.
    .not-passed = { SEAT($seat) } دیگر نمی‌داند که کارت { NAME($card) } در دست { SEAT($left) } است.
    .hands = کارت‌ها بازی یا برداشته می‌شوند تا هر دست { $count } کارت داشته باشد.
    .no-cards = همهٔ کارت‌ها جزو کارت‌های دیده‌نشده می‌شوند.
    .gems = تعداد جواهرهای { SEAT($seat) } از { $before } به { $after } می‌رسد.
    .gets = { SEAT($seat) } { editor_token } می‌گیرد.
    .returns = { SEAT($seat) } { editor_token } پس می‌دهد.
    .reset = { SEAT($seat) } همهٔ جواهرها و ژتون‌هایش را پس می‌دهد.
    .banked = { editor_pile } ثبت‌شدهٔ { SEAT($seat) }: { NAME($tokens) }

palette =
    .tab-camels = شترها
    .tab-cards = کارت‌ها
    .camel = انتخاب شتر
    .load = سرویس چای آن
    .clear-board = همهٔ شترها به شهر
    .endings = دستهٔ خالی بازی را تمام می‌کند
    .leave-one = یکی بماند
    .send-to = مقصد کارتی که کلیک می‌کنید
    .played = بازی‌شده
    .unseen = دیده‌نشده
    .passed = علامت زدن کارت ردشده
    .is-played = بازی‌شده
    .is-unseen = نادیده
    .is-passed = ردشده
    .hands = کارت‌های هر دست
    .last-turn = نوبت آخر دور
    .clear-cards = جمع کردن کارت‌ها
    .gems = جواهر
    .reset = پس دادن همه
    .tea = چای‌های ثبت‌شده
    .salt = نمک‌های ثبت‌شده
    .unscored = قالی‌های ثبت‌نشده
    .carpets = قالی‌های ثبت‌شده

impossible =
    .tea = سرویس چای به ارزش { $item } بیش از حد است: جعبه { $most } تا دارد و شترها و بازیکنان { $count } تا لازم دارند.
    .carpets = قالی { NAME($item) } بیش از حد است: جعبه { $most } تا دارد و این وضعیت { $count } تا لازم دارد.
    .salt = نمک به ارزش { $item } بیش از حد است: جعبه { $most } تا دارد و این وضعیت { $count } تا لازم دارد.
    .cards = کارت { NAME($item) } بیش از حد است: جعبه { $most } تا دارد و این وضعیت { $count } تا لازم دارد.
    .same-space = در خانهٔ { $space } از جادهٔ { SEAT($road) } فقط یک شتر می‌تواند بایستد.
    .no-tea = شتر { NAME($colour) } باید سرویس چای داشته باشد.
    .hand-size = هر دست باید { $least } تا { $most } کارت داشته باشد، اما دست { SEAT($seat) } دارای { $count } کارت است.
    .hands-differ = همهٔ دست‌ها باید هم‌اندازه باشند، اما دست P1 دارای { $first } کارت و دست { SEAT($seat) } دارای { $count } کارت است.
    .passed = { SEAT($seat) } کارت { NAME($card) } را رد کرده است، پس این کارت باید در دست { SEAT($left) } باشد.
