project('kennel', 'c', 'objc')
dog = shared_library('dog', 'Dog.m', 'Loud.m', objc_args: '-fobjc-arc')
executable('kennel', 'main.m', 'sound.c', link_with: dog)
