### Practice's questions on Karesansui, in Persian. Model-translated.

the-move = { $verb ->
        [place] { SEAT($seat) } اعلام می‌کند که کاشی کشیده‌شده را می‌گذارد.
        [lay] { SEAT($seat) } کاشی کشیده‌شده را در { $cell } می‌چیند.
        [lay-held] { SEAT($seat) } کاشی‌ای را که در انبار بود در { $cell } می‌چیند.
        [discard] { SEAT($seat) } کاشی کشیده‌شده را دور می‌اندازد.
        [discard-brought] { SEAT($seat) } کاشی‌ای را که { NAME($gardener) } آورده است دور می‌اندازد.
        [steal] { SEAT($rival) } کاشی { SEAT($seat) } را می‌دزدد.
        [accept] { SEAT($rival) } کاشی پیشنهادی { SEAT($seat) } را می‌پذیرد.
        [meditate] { SEAT($seat) } مراقبه می‌کند.
        [stone] { SEAT($seat) } یک سنگ { NAME($stone) } در { $cell } می‌گذارد.
        [muso] { SEAT($seat) } به کمک { NAME($gardener) } یک سنگ { NAME($stone) } در { $cell } می‌گذارد.
        [walk] { SEAT($seat) } به کمک { NAME($gardener) } راهب را به { $cell } می‌برد.
       *[gardener] { SEAT($seat) } از { NAME($gardener) } استفاده می‌کند.
    }

ask =
    .where-lay = { SEAT($seat) } کاشی را در کدام‌یک از این خانه‌ها می‌تواند بچیند؟
    .where-walk = راهب { SEAT($seat) } به کدام‌یک از این خانه‌ها می‌تواند برود؟
    .where-stone = { SEAT($seat) } در کدام‌یک از این خانه‌ها می‌تواند یک سنگ { NAME($stone) } بگذارد؟
    .where-muso = { SEAT($seat) } از { NAME($gardener) } استفاده می‌کند. سنگ را در کدام‌یک از این خانه‌ها می‌توان گذاشت؟
    .where-move = سنگ‌کارِ { SEAT($seat) } سنگ { $cell } را برمی‌دارد. آن را در کدام‌یک از این خانه‌ها می‌توان گذاشت؟
    .where-turn = شن‌آرای { SEAT($seat) } کاشی کدام‌یک از این خانه‌ها را می‌تواند بچرخاند؟
    .corner = { SEAT($seat) } کاشی در دستش را پیش از چیدن می‌چرخاند. پس از آن، { $mark ->
            [w] گرداب
           *[m] خزه
        } کجای کاشی است؟
    .thief = { SEAT($seat) } می‌خواهد کاشی کشیده‌شده را بگذارد و هر حریفی که بتواند، می‌خواهد آن را بدزدد. کاشی به چه کسی می‌رسد؟
    .may = آیا { SEAT($seat) } اکنون می‌تواند { $verb ->
            [store] کاشی کشیده‌شده را بی‌درنگ انبار کند
            [discard] کاشی کشیده‌شده را دور بیندازد
            [stone] یک سنگ { NAME($stone) } در { $cell } بگذارد
           *[gardener] از باغبانش استفاده کند
        }؟
    .virtue = { the-move } پس از آن، { SEAT($whose) } چند فضیلت دارد؟
    .paid = { the-move } برای آن چند فضیلت می‌پردازد؟
    .most-virtue = { the-move } در پایان نوبت، { SEAT($seat) } حداکثر چند فضیلت می‌تواند داشته باشد؟
    .thiefs-tiles = { the-move } در پایان این نوبت، باغ { SEAT($rival) } دست‌کم چند کاشی دارد؟
    .next = { the-move } بعد چه می‌شود؟
    .most-tiles = { the-move } در پایان نوبت، آن باغ حداکثر چند کاشی می‌تواند داشته باشد؟
    .tiles-by-action = { the-move } پیش از اقدامِ این نوبت، آن باغ حداکثر چند کاشی می‌تواند داشته باشد؟
    .tie = اگر بازی همین حالا تمام شود، هر بازیکن { $points } امتیاز دارد. چه کسی می‌برد؟

answer =
    .seat = { SEAT($answer) }
    .who = { $answer ->
            [both] هر دو
           *[other] { SEAT($answer) }
        }
    .marked = اکنون در باغ پیداست که امتیازها از کجا می‌آیند.
    .may = { $answer ->
            [allowed] بله
           *[refused] نه
        }
    .corner = { $answer ->
            [top-left] بالا چپ
            [top-right] بالا راست
            [bottom-right] پایین راست
           *[bottom-left] پایین چپ
        }
    .next = { $answer ->
            [draw] { SEAT($rival) } یک کاشی می‌کشد
            [rest] { SEAT($rival) } فقط یک اقدام می‌کند
            [skip] همهٔ نوبت { SEAT($rival) } از دست می‌رود
            [over] بازی تمام می‌شود
            [reshuffle] { SEAT($rival) } از دورریزها می‌کشد
            [steal] { SEAT($rival) } می‌تواند آن را بدزدد و { SEAT($seat) } نمی‌تواند نپذیرد
            [ask] { SEAT($rival) } فقط با رضایت { SEAT($seat) } می‌تواند آن را بدزدد
            [lay] { SEAT($seat) } آن را می‌چیند، چون فضیلت { SEAT($rival) } برای دزدی کم است
            [stored] کاشی کشیده‌شده انبار می‌شود
            [after-held] { SEAT($seat) } می‌تواند کاشی کشیده‌شده را بگذارد یا انبار کند
            [discarded] کاشی کشیده‌شده دور انداخته می‌شود
            [swap] کاشی کشیده‌شده می‌تواند جای یک کاشی باغ را بگیرد
            [bonus] { SEAT($seat) } فقط یک قدم رایگان می‌گیرد
           *[act] { SEAT($seat) } یک اقدام دیگر می‌کند
        }

attempt =
    .give = کاشی‌ای را که { SEAT($declined) } نپذیرفته است به { SEAT($rival) } پیشنهاد کند
    .stone = یک سنگ { NAME($stone) } در { $cell } بگذارد

find =
    .score-sand = شما { SEAT($seat) } هستید. کاشی را طوری بچینید که امتیاز شن بیشتر شود.
    .score-circles = شما { SEAT($seat) } هستید. کاشی را طوری بچینید که یک دایره یا نیم‌دایره امتیاز بدهد.
    .score-breaks = شما { SEAT($seat) } هستید. کاشی را طوری بچینید که هیچ گسستی نسازد.
    .score-knight = شما { SEAT($seat) } هستید. سنگی بگذارید که یک جفت اسبیِ تازه امتیاز بدهد.
    .stone-bonus-walk = شما { SEAT($seat) } هستید. سنگی بگذارید که به راهبتان یک قدم رایگان بدهد.
