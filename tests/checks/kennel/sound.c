const char *dog_sound(void)
{
    return "woof";
}
