from paging import links, page, page_count
from probing import show

for total in range(27):
    for size in range(12):
        show(page_count, total, size)
        for number in range(5):
            show(page, "abcdefghijklmnopqrstuvwxyz"[:total], number, size)
    for current in range(1, total + 1):
        show(links, current, total)
        show(links, current, total, around=current % 4)
