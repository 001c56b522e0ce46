age: {}
