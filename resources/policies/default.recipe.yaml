# Every setting has its default. resources/schemas/recipe.schema.json describes them all.
name: default
