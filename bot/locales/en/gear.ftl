gear-xp = experience
gear-short = { $name } has too little of that ({ $item }: { $left }). Give a smaller amount, or set the count with `=`.
gear-too-much = A count can be { $most } at most. Give a smaller amount.
gear-too-many = { $name } can carry { $most } different things at most. Remove one first.
