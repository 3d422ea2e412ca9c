### Practice's questions on the ring game, in Persian. Model-translated.

last-drop = { SEAT($seat) } آخرین مهره را، که { NAME($colour) } است، روی { $region } می‌گذارد.

ask =
    .landing = { SEAT($seat) } مهره‌های { $region } را برمی‌دارد. آخرین مهره کجا می‌نشیند؟
    .outcome = { last-drop } چه می‌شود؟
    .loot = { last-drop } { SEAT($seat) } چند مهره را به غنیمت می‌برد؟
    .points = { last-drop } این کار چند امتیاز دارد؟
    .coins = { last-drop } این کار چند سکه می‌دهد؟
    .kills = { last-drop } این کار چند مهره را می‌کشد؟
    .action = { last-drop } { SEAT($seat) } چه می‌گیرد؟
    .price = { last-drop } پس از آن، قیمت یک جن چند سکه است؟
    .stay = { last-drop } پس از این نوبت چند مهره روی { $region } می‌ماند؟
    .ending = { last-drop } آیا بازی تمام می‌شود؟
    .again = { last-drop } آیا پس از آن { SEAT($seat) } می‌تواند یک نوبت اضافه بازی کند؟

answer =
    .yes = { $answer ->
            [yes] بله
           *[no] نه
        }
    .outcome = { $answer ->
            [match] یک اقدام
            [loot] غنیمت
           *[nothing] هیچ
        }
    .action = { $answer ->
            [white] یک کارت کالا
            [green] یک کارت امتیاز
            [loot] غنیمت
           *[yellow] سکه
        }
    .ending = { $answer ->
            [ends] بله
           *[goes-on] نه
        }

attempt =
    .take = مهره‌های { $what } را بردارد
    .drop = یک مهرهٔ { NAME($what) } روی { $region } بگذارد
    .buy = { NAME($what) } را بخرد

find =
    .land-control = شما { SEAT($seat) } هستید. نوبت را با یک جور شدن تمام کنید.
    .action-blue = شما { SEAT($seat) } هستید. رنگی را جور کنید که همان دم امتیاز بدهد.
    .action-yellow = شما { SEAT($seat) } هستید. رنگی را جور کنید که سکه بدهد.
    .action-white = شما { SEAT($seat) } هستید. رنگی را جور کنید که کارت کالا بدهد.
    .action-green = شما { SEAT($seat) } هستید. رنگی را جور کنید که کارت امتیاز بدهد.
