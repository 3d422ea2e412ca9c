### Practice's questions on Khiva, in Persian. Model-translated.

both-play = { SEAT(0) } کارتی را که حلقهٔ آبی دارد و { SEAT(1) } کارت { NAME($card) } را بازی می‌کند.
plain-turn = { both-play } کسی جواهر نمی‌پردازد.
delivery = { plain-turn } شتر { NAME($colour) } به پایگاه { SEAT($seat) } می‌رسد.

ask =
    .hand = { both-play } در آغاز نوبت بعد، { SEAT($seat) } چند کارت در دست دارد؟
    .passed = { SEAT($seat) } کارت { NAME($card) } را رد می‌کند. این کارت به چه کسی می‌رسد؟
    .first = کارت‌های بازی‌شده { NAME($cards) } هستند. کدام شتر اول حرکت می‌کند؟
    .mover = { both-play } چه کسی شتر { NAME($colour) } را می‌راند؟
    .stop = { plain-turn } شتر { NAME($colour) } تا کجا می‌رود؟
    .most-gems = { both-play } { SEAT($seat) } برای قدم‌های بیشتر حداکثر چند جواهر می‌تواند بپردازد؟
    .steps = { both-play } { SEAT($seat) } برای این حرکت { gems } می‌پردازد. شتر { NAME($colour) } چند قدم می‌رود؟
    .rewarded = { plain-turn } پاداش خانه‌ای که شتر { NAME($colour) } در آن می‌ایستد به چه کسی می‌رسد؟
    .reward = { plain-turn } { SEAT($seat) } چه می‌گیرد؟
    .gems = { plain-turn } پس از آن، { SEAT($seat) } چند جواهر دارد؟
    .banked = { delivery } { SEAT($seat) } چند امتیاز ثبت می‌کند؟
    .delivered = { delivery } پس از آن، { SEAT($seat) } برای «{ $rule }» روی‌هم چند امتیاز دارد؟
    .salt = { SEAT($seat) } نمک می‌خرد. پس از آن، { SEAT($seat) } برای نمک روی‌هم چند امتیاز دارد؟
    .over = { plain-turn } آیا بازی پس از این نوبت تمام می‌شود؟
    .tie = اگر بازی همین حالا تمام شود، هر بازیکن { $points } امتیاز دارد. چه کسی می‌برد؟

answer =
    .seat = { SEAT($answer) }
    .who = { $answer ->
            [both] هر دو
            [neither] هیچ‌کدام
           *[other] { SEAT($answer) }
        }
    .ending = { $answer ->
            [ends] بله
           *[goes-on] نه
        }
    .spot = { $answer ->
            [-5] پایگاه { SEAT($rival) }
            [-4] خانهٔ 4 از جادهٔ { SEAT($rival) }
            [-3] خانهٔ 3 از جادهٔ { SEAT($rival) }
            [-2] خانهٔ 2 از جادهٔ { SEAT($rival) }
            [-1] خانهٔ 1 از جادهٔ { SEAT($rival) }
            [0] شهر
            [5] پایگاه { SEAT($seat) }
           *[other] خانهٔ { $answer } از جادهٔ { SEAT($seat) }
        }
    .reward = { $answer ->
            [gem] یک جواهر
            [gems] دو جواهر
            [carpet] یک قالی
            [choice] نمک یا قالی، به انتخاب خودش
           *[nothing] هیچ
        }

attempt =
    .pass = کارت { NAME($card) } را رد کند

last-pick = شما { SEAT($seat) } هستید و کارتی را که { SEAT(0) } انتخاب کرده است می‌بینید.
then-pass = سپس هر کارتی را که خواستید رد کنید و اگر لازم بود جواهر بپردازید.

find =
    .camel-lowest = { last-pick } کارتی بازی کنید که راندن همان شتر را به شما بدهد. { then-pass }
    .camel-consolation = { last-pick } کارتی بازی کنید که شتری را حرکت ندهد، ولی یک جواهر بدهد. { then-pass }
    .camel-back = { last-pick } کارتی بازی کنید که شتری را از جادهٔ { SEAT(0) } به جادهٔ شما بیاورد. { then-pass }
    .camel-jump = { last-pick } کارتی بازی کنید که با آن شتری از روی شتر دیگر بپرد. { then-pass }
    .space-who = { last-pick } کارتی بازی کنید که در جادهٔ { SEAT(0) } به شما پاداش بدهد. { then-pass }
    .space-3 = { last-pick } کارتی بازی کنید که شترش دو جواهر به شما بدهد. { then-pass }
    .space-4 = { last-pick } کارتی بازی کنید که با آن بتوانید نمک بخرید، کارتی رد کنید، و نمک را بخرید.
    .space-5 = { last-pick } کارتی بازی کنید که یک سرویس چای برایتان ثبت کند. { then-pass }
