// Runs a program and prints its peak memory in KB. Python cannot measure this itself:
// a child's peak starts at its parent's size.
#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int, char **arguments) {
    if (fork() == 0) execv(arguments[1], arguments + 1), _exit(127);
    int status;
    rusage usage;
    wait4(-1, &status, 0, &usage);
    printf("%ld\n", usage.ru_maxrss);
    return status != 0;
}
