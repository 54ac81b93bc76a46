project('pack', 'objc', 'objcpp', default_options: 'cpp_std=c++17')
dogs = static_library('dogs', 'Dog.m', 'Pack.mm', objcpp_args: '-fobjc-arc')
executable('pack', 'main.m', link_with: dogs)
