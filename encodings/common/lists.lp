% A list is cons(First, Rest), ending in nil. A pack marks the lists that it needs with listed/1.
tail(List, 1, List) :- listed(List).
tail(List, Index + 1, Rest) :- tail(List, Index, cons(_, Rest)).
nth(List, Index, Item) :- tail(List, Index, cons(Item, _)).
length(List, Index - 1) :- tail(List, Index, nil).
