### What every game's editor says, in Persian. Model-translated.

editor =
    .seat = نمایش دارایی { SEAT($seat) }.
    .mover = نوبت { SEAT($seat) } است.
    .no-change = این کار چیزی را تغییر نمی‌دهد.
    .elsewhere = این کار در این صفحه یا با این ابزار ممکن نیست.
    .mid-turn = این وضعیت در میانهٔ یک نوبت است. فقط وضعیتِ بین دو نوبت را می‌توان ویرایش کرد.
    .over = این بازی تمام شده است. برای ویرایش، به یکی از نوبت‌های قبل برگردید.

palette =
    .mover = نوبت با

punctuation =
    .semicolon = {"؛ "}
